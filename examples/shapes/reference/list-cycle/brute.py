def has_cycle(head, seen=()):
    return bool(head) and (head in seen or has_cycle(head.next, (*seen, head)))
