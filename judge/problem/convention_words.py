"""How a solution is called, as a learner reads it. Each string is a paragraph of Markdown."""

from collections.abc import Iterator

from judge.problem.signature import Signature
from judge.problem.stubs import node_classes
from judge.problem.types import with_article

# For each kind of node: its links, and its flat form.
NODE_WORDS = {
    "TreeNode": (
        "`left` and `right`, each a node or `None`",
        "A tree is written level by level, with `None` for a missing child",
    ),
    "ListNode": ("`next`, a node or `None`", "A list is written as its values"),
    "GraphNode": (
        "`neighbors`, a list of nodes",
        "A graph is written as the neighbours of node 1, of node 2, and so on",
    ),
    "RandomNode": (
        "`next` and `random`, each a node or `None`",
        "A node is written as its value and the position of its `random`, counted from 0",
    ),
}


def conventions_in_words(signature: Signature) -> Iterator[str]:
    for node in node_classes(signature):
        links, written = NODE_WORDS[node.kind]
        has = f"It has `val`, {with_article(str(node.parts[0]))}, and {links}"
        yield f"`{node}` is defined for you. {has}. {written}, and `[]` is passed as `None`."
    for each in signature.parameters:
        if each.cycle_in:
            yield (
                f"The last node of `{each.cycle_in}` may lead back to one of its nodes. In a case, "
                f"`{each.name}` is that node's position, or -1 for none. It is not passed."
            )
    yield from answer_in_words(signature)


def answer_in_words(signature: Signature) -> Iterator[str]:
    """Nothing for a function that simply returns it."""
    answer = signature.answer
    if signature.kind == "program":
        yield (
            "Write a program that reads standard input and prints the answer. "
            "Spaces and line breaks count alike in its output."
        )
    elif trip := signature.round_trip:
        yield f"`{trip.decode}` runs apart from `{trip.encode}`, and gets only the string."
    elif signature.kind == "class":
        yield f"Each case makes one `{signature.name}`, and checks what each call on it returns."
    elif answer and answer.argument:
        yield f"The answer is `{answer.subject}` after the call. What is returned is ignored."
    elif answer and answer.node_of:
        yield f"The answer is a node of `{answer.subject}` itself, and not its value or a copy."
    elif answer:
        yield f"The answer is made of new nodes, and `{answer.subject}` must stay as it was."
