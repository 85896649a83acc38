format: 1
id: group-anagrams
number: 49
title: Group Anagrams
difficulty: medium
topics: [hash table, strings, sorting]
statement: |
  Split the words of `strs` into groups. Two words share a group exactly when they have the same
  letters, each the same number of times.

  Return the list of groups. A word that is given several times appears that many times in its
  group. The groups may come in any order, and so may the words within each.
signature:
  function: group_anagrams
  method: groupAnagrams
  returns: list[list[str]]
  parameters:
    - name: strs
      type: list[str]
      constraints:
        min_length: 1
        max_length: 10000
        items: {min_length: 0, max_length: 100, alphabet: abcdefghijklmnopqrstuvwxyz}
comparison: {unordered: [0, 1]}
limits: {cpu_seconds: 0.5}
examples:
  - args: {strs: [loop, stop, polo, lop, pots, pool]}
    expected: [[loop, polo, pool], [stop, pots], [lop]]
    note: "`lop` has only one `o`, so it does not join `loop`."
  - {args: {strs: [am, "", ma, am, ""]}, expected: [[am, ma, am], ["", ""]]}
derive: true
groups:
  - name: edges
    cases:
      - {name: counts of two digits, args: {strs: [abbbbbbbbbbb, aaaaaaaaaaab]}}
      - {name: a count that ends in zero, args: {strs: [acccccccccc, aaaaaaaaaac, bdddddddddd]}}
      - {name: the codes have the same sum, args: {strs: [ad, bc, da, aef, bcg]}}
      - {name: the counts are swapped, args: {strs: [yyz, yzz, zyy, xx, zz]}}
  - {name: large, generator: many_groups}
growth: {generator: all_apart, unit: words, smallest: 32, largest: 4096}
mistakes:
  - id: ignores-duplicates
    message: You group words that use the same letters in different amounts.
    edit: sorted(word) => sorted(set(word))
  - id: drops-repeated-words
    message: A word that is given several times appears only once in your answer.
    edit: "in strs => in set(strs)"
  - id: adds-letter-codes
    message: You group words whose letter codes add up to the same total, such as `ad` and `bc`.
    edit: tuple(sorted(word)) => sum(map(ord, word))
  - id: runs-counts-together
    message: You mix up groups when a letter appears ten times or more. Can two keys look alike?
    base: accepted/counts_letters.py
    edit: tuple(counts) => "".join(map(str, counts))
  - id: tries-every-pair
    message: Your work grows with the square of the number of words, as when you compare all pairs.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - Can you tell which group a word belongs to without looking at any other word?
  - Give each word a key that is the same for its anagrams, and for nothing else.
  - >-
    Use the sorted letters, or a tuple of 26 counts, as the key of a dictionary. Add each word to
    the list under its key, and return the lists.
lesson:
  idea: >-
    Give every word a standard form that its anagrams share. A dictionary keyed by that form then
    does the grouping, and no two words need to be compared.
  time: O(n k log k), for n words of up to k letters. Counts as keys make it O(n k).
  space: O(n k), for the keys.
  pitfalls:
    - A list cannot be a key. Make it a string or a tuple.
    - Counts joined with no separator are ambiguous, as 1 and 11 look like 11 and 1.
    - The empty word is a word, and repeated words must all be kept.
  interview: >-
    Anagrams become equal once their letters are sorted, so I use that as a hash key and collect the
    words under it. That costs one sort for each word. For long words I would key on the 26 letter
    counts, which is linear in the total length.
  follow_ups: [top-k-frequent-elements, permutation-in-string]
