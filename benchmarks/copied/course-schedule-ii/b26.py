#!/usr/bin/env python3
import logging
import sys

log = logging.getLogger(__name__)


class CircularDependency(Exception):
    pass


def resolve(name, deps, resolved, resolving):
    if name in resolved:
        return
    if name in resolving:
        raise CircularDependency(name)
    resolving.add(name)
    for dep in deps.get(name, ()):
        resolve(dep, deps, resolved, resolving)
    resolved[name] = True  # dicts keep insertion order


def find_order(num_courses, prerequisites):
    sys.setrecursionlimit(num_courses + 1000)
    deps = {}
    for name, dep in prerequisites:
        deps.setdefault(name, []).append(dep)
    resolved = {}
    try:
        for name in range(num_courses):
            resolve(name, deps, resolved, set())
    except CircularDependency as err:
        log.debug("cycle through %s", err)
        return []
    return list(resolved)
