"""Giving up root."""

import os


def become(user: tuple[int, int]) -> None:
    user_id, group_id = user
    os.setgroups([])
    os.setgid(group_id)
    os.setuid(user_id)
