format: 1
title: Week 1
set: set
problems: [{id: pinned, points: 20}]
due: 2027-03-01 23:59
zone: Europe/Paris
late_penalty: {percent_per_day: 10, at_most_percent: 50, grace_minutes: 15}
extensions: {extended: 3 March 2027 18:00}
overrides: [{student: overridden, problem: pinned, points: 7, reason: oral exam}]
feedback: full
