def check(args, expected, got):
    if not expected:
        return "The rules go round in a circle, so no order keeps them." if got else None
    if sorted(got) != sorted(expected):
        return "The order must hold each task once."
    place = {task: at for at, task in enumerate(got)}
    broken = (f"Task {a} must come before {b}." for a, b in args["rules"] if place[a] > place[b])
    return next(broken, None)
