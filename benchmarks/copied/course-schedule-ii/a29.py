def hasCycle(node, graph, seen, recStack):
    seen[node] = True
    recStack[node] = True
    for n in graph[node]:
        if seen[n] == False:
            if hasCycle(n, graph, seen, recStack) == True:
                return True
        elif recStack[n] == True:
            return True
    recStack[node] = False
    return False

def topoSort(node, graph, seen, stack):
    seen[node] = True
    for n in graph[node]:
        if seen[n] == False:
            topoSort(n, graph, seen, stack)
    stack.append(node)

def find_order(num_courses, prerequisites):
    graph = {}
    for i in range(num_courses):
        graph[i] = []
    for a, b in prerequisites:
        graph[b].append(a)

    # first check it is a DAG
    seen = [False] * num_courses
    recStack = [False] * num_courses
    for i in range(num_courses):
        if seen[i] == False and hasCycle(i, graph, seen, recStack):
            return []

    # then sort
    seen = [False] * num_courses
    stack = []
    for i in range(num_courses):
        if seen[i] == False:
            topoSort(i, graph, seen, stack)

    answer = []
    while len(stack) > 0:
        answer.append(stack.pop())
    return answer
