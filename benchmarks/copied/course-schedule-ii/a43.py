import sys
from collections import deque

sys.setrecursionlimit(6000)


class Vertex:
    def __init__(self, label):
        self.label = label
        self.neighbors = []
        self.tempMark = False
        self.permMark = False


def visit(vertex, output):
    if vertex.permMark:
        return True
    if vertex.tempMark:
        return False  # not a DAG
    vertex.tempMark = True
    for neighbor in vertex.neighbors:
        ok = visit(neighbor, output)
        if not ok:
            return False
    vertex.permMark = True
    output.appendleft(vertex.label)
    return True


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    vertices = [Vertex(i) for i in range(num_courses)]
    for a, b in prerequisites:
        vertices[b].neighbors.append(vertices[a])

    output = deque()
    for vertex in vertices:
        ok = visit(vertex, output)
        if not ok:
            return []
    return list(output)
