from copy import deepcopy


def copy_list(head):
    return deepcopy(head)
