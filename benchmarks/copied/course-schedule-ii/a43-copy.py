from collections import deque
import sys
sys.setrecursionlimit(6000)

class Subject:
    def __init__(self, number):
        self.number = number
        self.followers = []
        self.entered = False
        self.exited = False
        self.credits = 0

    def __repr__(self):
        return "Subject(%d)" % self.number

def explore(subj, timeline):
    if subj.exited: return True
    if subj.entered: return False

    subj.entered = True
    for f in subj.followers:
        if not explore(f, timeline): return False

    # all followers are placed, so this goes in front of them
    subj.exited = True
    timeline.appendleft(subj.number)
    return True

def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    subjects = []
    for n in range(num_courses):
        subjects.append(Subject(n))

    for late, early in prerequisites:
        subjects[early].followers.append(subjects[late])
    timeline = deque()
    for n in range(len(subjects)):
        if not explore(subjects[n], timeline): return []

    return list(timeline)
