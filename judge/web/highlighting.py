"""Python source in pieces, with the classes that colour the editor's."""

from pygments.lexers.python import PythonLexer
from pygments.token import Token, is_token_subtype

# The first that holds a token gives its class.
CLASSES = {
    Token.Keyword.Constant: "token-constant",
    Token.Keyword: "token-keyword",
    Token.Operator.Word: "token-keyword",
    Token.String: "token-string",
    Token.Number: "token-constant",
    Token.Comment: "token-comment",
    Token.Name.Function: "token-name",
    Token.Name.Class: "token-type",
}
# The lexer can take seconds over a longer one.
MAX_CHARACTERS = 20_000
Piece = tuple[str, str]


def highlighted_lines(source: str) -> list[list[Piece]]:
    """Each piece is a class and its text."""
    if len(source) > MAX_CHARACTERS:
        return [[("", line)] for line in source.split("\n")]
    lines: list[list[Piece]] = [[]]
    for _, token, text in PythonLexer().get_tokens_unprocessed(source):
        name = next((name for kind, name in CLASSES.items() if is_token_subtype(token, kind)), "")
        first, *rest = text.split("\n")
        lines[-1].append((name, first))
        lines += ([(name, each)] for each in rest)
    return lines
