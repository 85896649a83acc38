format: 1
id: valid-parenthesis-string
number: 678
title: Valid Parenthesis String
difficulty: medium
topics: [greedy, strings, dynamic programming]
statement: |
  `s` is made of `(`, `)` and `*`. You may turn each `*` into `(`, turn it into `)`, or delete it,
  and you choose separately for each.

  Return whether you can leave the brackets balanced: they fall into pairs, each a `(` with a later
  `)`. The empty string is balanced.
signature:
  function: check_valid_string
  method: checkValidString
  returns: bool
  parameters:
    - {name: s, type: str, constraints: {min_length: 1, max_length: 100, alphabet: "()*"}}
limits: {cpu_seconds: 0.5}
examples:
  - args: {s: "((*)*)*)"}
    expected: true
    note: Turn the first star into `(` and delete the others, which gives `((()))`.
  - args: {s: "**(()"}
    expected: false
    note: The stars come too early to close a bracket.
derive: true
groups:
  - name: edges
    cases:
      - {name: a star is deleted, args: {s: "*"}}
      - {name: a star comes too late to open, args: {s: "())*"}}
      - {name: one star cannot do two jobs, args: {s: "(*)("}}
  - {name: sweep, generator: starred_pairs}
  - {name: large, generator: many_stars}
growth: {generator: stars_then_a_fault, unit: characters, smallest: 3, largest: 96}
mistakes:
  - id: closes-before-opening
    message: You let a star close a bracket that opens after it.
    edit: |
      fewest_open = max(fewest_open, 0) =>
      fewest_open == 0 => fewest_open <= 0
  - id: misses-an-early-close
    message: You accept a `)` that has nothing before it to pair with.
    edit: return False => pass
  - id: leaves-brackets-open
    message: You accept a string in which some `(` is never closed.
    edit: fewest_open == 0 => True
  - id: recomputes-subproblems
    message: Your work multiplies with each star, as when you try all three meanings of every one.
    verdicts: [time_limit]
    base: accepted/memoised.py
    edit: "@cache =>"
    sign: growth(4, inf)
hints:
  - Without stars, one counter is enough. What could that counter be after a few stars?
  - The possible numbers of open brackets always form a range, so keep only its two ends.
  - >-
    Track the fewest and the most brackets that could be open. Fail if the most falls below 0, and
    never let the fewest do so. At the end, 0 must be in the range.
lesson:
  idea: >-
    All that matters about a prefix is how many brackets are open. A star moves that number by -1, 0
    or 1, so the possible numbers have no gaps. Follow both ends of that range, and drop the part
    below 0, where a bracket closed too soon.
  time: O(n), for n characters.
  space: O(1).
  pitfalls:
    - Counting the three characters is not enough, since their order matters.
    - A lower end below 0 lets an early star close a later bracket.
    - Trying all three meanings of each star is exponential without a cache.
  interview: >-
    I could memoise on the index and the open count, which is quadratic. But the possible open
    counts form an interval, so I keep only its minimum and maximum. If the maximum goes negative I
    fail, and I clamp the minimum at zero. The string is valid if the minimum ends at zero.
  follow_ups: [generate-parentheses, regular-expression-matching]
