format: 1
id: encode-and-decode-strings
number: 271
title: Encode and Decode Strings
difficulty: medium
topics: [strings, design]
statement: |
  Write a class `Codec`. Its method `encode` packs the list `strs` into a single string, in a format
  of your choice. Its method `decode` takes that string and returns the list as it was.

  The two run apart, so only the packed string passes between them. The strings may be empty, and
  may hold digits, punctuation, line breaks and control characters.

  Aim to design the format yourself, with no library such as `json`, and to make it work for any
  characters at all.
signature:
  class: Codec
  round_trip: {encode: encode, decode: decode}
  parameters:
    - name: strs
      aliases: [dummy_input]
      type: list[str]
      constraints: {min_length: 1, max_length: 200, items: {min_length: 0, max_length: 200}}
rules:
  has_small_codes: Each character has a code from 0 to 255.
prepare: respell
limits: {cpu_seconds: 1}
examples:
  - {args: {strs: [red kite, "", owl]}, expected: [red kite, "", owl]}
  - args: {strs: ["2#a,b", "#", "10"]}
    expected: ["2#a,b", "#", "10"]
    note: The strings may look like parts of your format.
derive: true
groups:
  - name: edges
    cases:
      - {name: one empty string, args: {strs: [""]}}
      - {name: only empty strings, args: {strs: ["", "", ""]}}
      - {name: a length of two digits, args: {strs: [abcdefghijkl, m]}}
      - {name: white space at the ends, args: {strs: [" a ", "\n", "b\t", "\r\n"]}}
      - {name: backslashes, args: {strs: ['\', '\\', '\,', 'a\#', '/:', '//', '\n']}}
      - {name: words used as marks, args: {strs: [None, "null", "[]", <SEP>, <sep>, EOF, empty]}}
  - {name: large, generator: every_separator}
mistakes:
  - id: trusts-a-separator
    message: A string comes back in pieces when it holds the mark that you put between strings.
    variants:
      - base: mistakes/trusts_a_separator.py
        edit: '"," => "#"'
      - base: mistakes/trusts_a_separator.py
        edit: '"," => " "'
  - id: reads-one-digit
    message: You fail once a string has ten characters. Check how much of its length you read.
    edit: |
      s.index("#", position) => position + 1
  - id: drops-empty-strings
    message: Empty strings are missing from the list that you give back.
    edit: for text in strs => for text in strs if text
hints:
  - Any mark that you put between the strings may also be inside one. How else can you find an end?
  - If the reader knows a string's length before it starts, it need not look at the contents.
  - >-
    Write each string as its length, a mark that is no digit, and the string. To decode, read up to
    the next mark, take that many characters, and carry on from there.
lesson:
  idea: >-
    Put each string's length in front of it. The decoder looks for a mark only where it knows that a
    length stands, so the contents can never mislead it. The tests cannot enforce the goals: a
    library passes, and so does a separator with a code above 255.
  time: O(n), for n characters and strings in all.
  space: O(n), for the result.
  pitfalls:
    - Joining with a separator fails as soon as a string holds that separator.
    - A length may have several digits, and the string after it may start with a digit.
    - If you escape the separator instead, escape the escape character too.
  interview: >-
    No separator is safe, because the strings may hold anything. So I write a length and a mark
    before each string, and the decoder jumps over the contents by that length. Both directions are
    linear. Escaping also works, but it has to inspect every character.
  follow_ups: [serialize-and-deserialize-binary-tree]
