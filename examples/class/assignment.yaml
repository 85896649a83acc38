format: 1
title: Homework 3
problems:
  - {id: chain-transform, points: 60}
  - {id: combination-lock, points: 40}
due: 2027-03-01 23:59
zone: Europe/Paris
late_penalty: {percent_per_day: 10, at_most_percent: 50}
feedback: full
