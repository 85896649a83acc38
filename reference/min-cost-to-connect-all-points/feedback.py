from .cases import scattered as scattered
