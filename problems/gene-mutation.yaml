format: 1
id: gene-mutation
number: 433
title: Gene Mutation
aliases: [minimum-genetic-mutation]
difficulty: medium
topics: [breadth-first search, graphs, strings]
order: 4
statement: |
  A **gene** is a string of eight letters, each of them `A`, `C`, `G` or `T`. A **mutation** replaces
  the letter in exactly one position.

  Only the genes in `bank` can survive, so every mutation must produce one of them, and that
  includes the last. `start` may or may not be in the bank. The bank may be empty, and may list a
  gene more than once.

  Return the fewest **mutations** that turn `start` into `end`. If it cannot be done, return `-1`.
signature:
  function: gene_mutation
  method: minMutation
  returns: int
  parameters:
    - name: start
      type: str
      constraints: {min_length: 8, max_length: 8, alphabet: ACGT}
    - name: end
      type: str
      constraints: {min_length: 8, max_length: 8, alphabet: ACGT}
    - name: bank
      type: list[str]
      constraints:
        min_length: 0
        max_length: 10
        items: {min_length: 8, max_length: 8, alphabet: ACGT}
rules:
  start_is_not_end: "`start` and `end` are different genes."
limits: {cpu_seconds: 1, memory_mib: 256}
examples:
  - args: {start: GATTACAG, end: CATTACAT, bank: [GATTACCG, CATTACAT, GATTACAT]}
    expected: 2
    note: GATTACAG → GATTACAT → CATTACAT has three genes, and two mutations.
  - args: {start: TTTTGGGG, end: TTTTGGCC, bank: [ATTTGGGG, CTTTGGGG, TTTTGGCC]}
    expected: -1
    note: The end is in the bank, but no gene that you can reach is one mutation from it.
  - args: {start: CCCCCCAA, end: CCCCCCTT, bank: [CCCCCCGA, CCCCCCGT, CCCCCCTT]}
    expected: 3
    note: Only two positions differ, but the one route through the bank changes one of them twice.
groups:
  - name: edges
    weight: 1
    cases:
      - name: one mutation
        args: {start: AAAAAAAA, end: AAAAAAAT, bank: [AAAAAAAT]}
        expected: 1
      - name: an empty bank
        args: {start: AAAAAAAA, end: CAAAAAAA, bank: []}
        expected: -1
      - name: only the start is in the bank
        args: {start: AAAAAAAA, end: CAAAAAAA, bank: [AAAAAAAA]}
        expected: -1
      - name: the end is not in the bank
        args: {start: AAAAAAAA, end: AAAAAACC, bank: [AAAAAAAC]}
        expected: -1
      - name: swapping two letters is two mutations
        args: {start: ACGTACGT, end: CAGTACGT, bank: [CAGTACGT]}
        expected: -1
      - name: a gene is listed twice
        args: {start: AAAAAAAA, end: AAAAAGGG, bank: [AAAAAAAG, AAAAAAGG, AAAAAAAG, AAAAAGGG]}
        expected: 3
      - name: the start is in the bank
        args: {start: TTTTTTTT, end: GTTTTTTC, bank: [GTTTTTTC, TTTTTTTT, GTTTTTTT]}
        expected: 2
      - name: side branches do not count
        args:
          start: AAAAAAAA
          end: AAAAACGG
          bank: [AAAAAATA, AAAAACAA, AAAAAAAT, AAAAACGA, AAAAACGG]
        expected: 3
      - name: a correct letter has to change and change back
        args: {start: AAAAAAAA, end: AAAAAACC, bank: [GAAAAAAA, GAAAAAAC, GAAAAACC, AAAAAACC]}
        expected: 4
      # One loop of genes with two ends: whichever way a depth-first search sets out, it errs once.
      - name: the short way round a loop
        args:
          start: AAAAAAAA
          end: AAAAAACC
          bank: [AAAAAACA, AAAAAACC, AAAAAAGC, AAAAAAGG, AAAAAAAG]
        expected: 2
      - name: the other short way round a loop
        args:
          start: AAAAAAAA
          end: AAAAAAGG
          bank: [AAAAAACA, AAAAAACC, AAAAAAGC, AAAAAAGG, AAAAAAAG]
        expected: 2
      - name: routes of different lengths meet in the middle
        args:
          start: AAAAAAGG
          end: AAAAAATC
          bank: [AAAAAATT, AAAAAATC, AAAAAACT, AAAAAACG, AAAAAAGT]
        expected: 3
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 480}}
  - {name: large, weight: 2, generator: large}
mistakes:
  - id: counts-genes
    message: >-
      Your answer is one too high, as if you counted the genes on the route. The problem counts the
      mutations between them, and the start takes none.
    edit: mutations = 0 => mutations = 1
  - id: returns-zero
    sign: answers(0, instead_of=-1)
    message: You return 0 when there is no route, and this problem asks for -1.
    edit: return -1 => return 0
  - id: takes-an-unlisted-end
    message: >-
      You mutate into the end gene even when it is not in the bank. Only the start may be missing.
    edit: set(bank) => {*bank, end}
  - id: counts-every-gene-visited
    sign: counts_genes_off_the_route
    message: >-
      Your answer grows with genes that are off the route, as if you counted every gene that you
      visit. Genes that are equally far from the start should share one count.
    base: accepted/tries_every_base.py
    edit: return mutations => return len(seen) - len(queue) - 1
  - id: counts-differences
    sign: answers_with_the_differences
    message: >-
      You answer with the number of positions in which the start and the end differ. The bank can
      force a detour, in which a position changes more than once.
  - id: depth-first
    sign: takes_the_long_way_round
    message: >-
      Your route is a real one, but sometimes longer than it need be. That happens when a search
      follows one route as far as it goes, while shorter ones are still untried.
  - id: no-seen-set
    verdicts: [time_limit, memory_limit]
    sign: stalls_where_it_can_circle
    message: >-
      You never finish where there is no route and the search can go round in a circle. Check that
      it cannot go back to a gene that it has already visited.
    base: accepted/tries_every_base.py
    edit: mutated not in seen => mutated != gene
hints:
  - Which genes can you have after exactly one mutation? Knowing those, which after exactly two?
  - >-
    Genes are the nodes of a graph, and mutations are its edges. Breadth-first search meets them in
    rings of equal distance, and the answer is the number of the ring that holds `end`.
  - >-
    Let ring 0 hold only `start`. The next ring is every unvisited gene of the bank that differs in
    one position from some gene of this ring. Add one to the count for each ring, not each gene.
    Stop when a ring holds `end`, or with -1 when a ring is empty.
lesson:
  idea: >-
    This is the search of Chain Transform with a different thing to count. A route through k genes
    has k − 1 mutations, so the start is ring 0, and the count goes up once a ring. The bank is so
    small that comparing with each of its genes is the simplest way to find neighbours.
  time: O(n² · L), for n genes of length L. Trying every letter instead takes O(n · L²).
  space: O(n), for the unvisited genes and the ring.
  pitfalls:
    - Starting the count at 1 counts genes, not mutations.
    - Adding one for each gene taken from the queue counts side branches too.
    - The end must be in the bank, and the start need not be.
    - The number of differing positions is only a lower bound.
    - Without a record of visited genes, a search with no route never ends.
  interview: >-
    Each gene is a node, and two genes are joined if they differ in one position. All edges cost the
    same, so breadth-first search from the start gives the fewest mutations. I go ring by ring and
    count rings from zero, returning -1 if a ring comes up empty. With ten genes I scan the bank for
    neighbours; with thousands I would try the 24 possible mutations against a set.
  follow_ups: [chain-path, sliding-puzzle]
