from queue import Queue

class Solution:
    def findOrder(self, numCourses, prerequisites):
        count = [0] * numCourses;
        result = [];
        queue = Queue();

        for i in range(0, len(prerequisites)):
            count[prerequisites[i][0]] += 1;

        for i in range(0, len(count)):
            if (count[i] == 0):
                queue.put(i);

        while (not queue.empty()):
            finished = queue.get();
            result.append(finished);
            for i in range(0, len(prerequisites)):
                if (prerequisites[i][1] == finished):
                    count[prerequisites[i][0]] -= 1;
                    if (count[prerequisites[i][0]] == 0):
                        queue.put(prerequisites[i][0]);

        if (len(result) != numCourses):
            return [];
        return result;
