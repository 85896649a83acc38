class MyQueue:
    def __init__(self, capacity):
        self.data = [None] * capacity
        self.start = 0
        self.end = 0

    def offer(self, x):
        self.data[self.end] = x
        self.end += 1

    def poll(self):
        self.start += 1
        return self.data[self.start - 1]

    def size(self):
        return self.end - self.start


class Solution:
    def findOrder(self, numCourses, prerequisites):
        map = {}
        prereqCount = [0] * numCourses
        for p in prerequisites:
            lst = map.get(p[1])
            if lst == None:
                lst = []
                map[p[1]] = lst
            lst.append(p[0])
            prereqCount[p[0]] += 1

        q = MyQueue(numCourses)
        for i in range(numCourses):
            if prereqCount[i] == 0:
                q.offer(i)

        arr = []
        while q.size() > 0:
            temp = q.poll()
            arr.append(temp)
            if map.get(temp) == None:
                continue
            for x in map.get(temp):
                prereqCount[x] -= 1
                if prereqCount[x] == 0:
                    q.offer(x)
        return arr if len(arr) == numCourses else []
