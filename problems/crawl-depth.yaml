format: 1
id: crawl-depth
title: Crawl Depth
difficulty: medium
topics: [breadth-first search, graphs, level order]
order: 11
statement: |
  A web site has pages numbered from 0, and `links[p]` lists the pages that page `p` links to.
  A link leads one way only. A page may link to itself, or to the same page more than once.

  A crawler sets out from page `start`. The **depth** of a page is the fewest links that it must
  follow to get there, so `start` has depth 0.

  Return the pages of depth at most `k`, grouped by depth: first a list of the pages of depth 0,
  then a list of those of depth 1, and so on. Each of these pages appears exactly once, and the
  pages within a list may be in any order.

  Leave out pages that cannot be reached, and include no empty list: if the pages run out before
  depth `k`, the answer ends there.
signature:
  function: crawl_depth
  returns: list[list[int]]
  parameters:
    - name: links
      type: list[list[int]]
      constraints:
        min_length: 1
        max_length: 30000
        items: {items: {min: 0}}
    - name: start
      type: int
      constraints: {min: 0}
    - name: k
      type: int
      constraints: {min: 0, max: 1000}
rules:
  pages_exist: "`start` and every linked page are less than `len(links)`."
  links_are_within_the_total: There are at most 90,000 links in all.
comparison: {unordered: [1]}
limits: {cpu_seconds: 1, memory_mib: 256}
growth: {generator: site_of, unit: pages, smallest: 128, largest: 16384}
examples:
  - args: {links: [[1, 2], [3, 4], [4, 0], [5], [], []], start: 0, k: 2}
    expected: [[0], [1, 2], [3, 4]]
    note: Two links lead to page 4, but it is listed once. Page 5 has depth 3, which is too deep.
  - args: {links: [[1], [2], [1], [2]], start: 2, k: 5}
    expected: [[2], [1]]
    note: Nothing new lies beyond depth 1. Pages 0 and 3 link to these two, but not the reverse.
  - args: {links: [[1], [0]], start: 1, k: 0}
    expected: [[1]]
    note: No link is followed.
groups:
  - name: edges
    weight: 1
    cases:
      - name: one page and no links
        args: {links: [[]], start: 0, k: 1}
        expected: [[0]]
      - name: pages that link to themselves
        args: {links: [[0, 1], [1]], start: 0, k: 3}
        expected: [[0], [1]]
      - name: the same link twice
        args: {links: [[1, 1], []], start: 0, k: 1}
        expected: [[0], [1]]
      - name: a link back to the start
        args: {links: [[1], [2], [0]], start: 0, k: 4}
        expected: [[0], [1], [2]]
      - name: a link within a depth
        args: {links: [[1, 2], [2], [1]], start: 0, k: 2}
        expected: [[0], [1, 2]]
      - name: links lead one way
        args: {links: [[1], []], start: 1, k: 1}
        expected: [[1]]
      - name: the long way round is listed first
        args: {links: [[1, 3], [2], [4], [4], [5], []], start: 0, k: 3}
        expected: [[0], [1, 3], [2, 4], [5]]
      - name: the long way round is listed last
        args: {links: [[3, 1], [2], [4], [4], [5], []], start: 0, k: 3}
        expected: [[0], [1, 3], [2, 4], [5]]
      - name: page 0 is the deepest
        args: {links: [[], [0], [1]], start: 2, k: 2}
        expected: [[2], [1], [0]]
  - {name: sweep, weight: 2, generator: sweep, sweep: {always: 300}}
  - {name: large, weight: 2, generator: large}
mistakes:
  - id: goes-one-level-too-deep
    sign: crawls_to_k_plus_one
    message: You also list the pages of depth k + 1. The links on a page of depth k lead too far.
    edit: <= k => <= k + 1
  - id: stops-one-level-short
    sign: crawls_to_k_minus_one
    message: >-
      You leave out the pages of depth k. The start has depth 0, so there can be k + 1 lists.
    edit: <= k => < max(k, 1)
  - id: keeps-empty-levels
    sign: is_right_but_for_empty_levels
    message: >-
      Your pages are right, but you add an empty list when they run out before depth k. The answer
      ends with the last depth that has a page.
    edit: while level and => while
  - id: never-marks-the-start
    sign: repeats_only_the_start
    message: You list the start again when a link leads back to it. It has been seen from the first.
    edit: "{start} => set()"
  - id: marks-pages-late
    sign: repeats_pages_still_waiting
    message: >-
      You list a page again when a second link leads to it from nearly the same depth. That happens
      when pages are marked as seen on being visited, and not on being found.
    edit: |
      - for linked in links[page]:
      + seen.add(page)
      + for linked in links[page]:
      seen.add(linked) =>
  - id: depth-first
    sign: files_pages_under_longer_routes
    message: >-
      You list some pages at the depth of a longer route than their shortest, and the pages behind
      them may be cut off. Check that the first route to find a page is a shortest one.
  - id: searches-a-list
    verdicts: [time_limit]
    sign: hidden_loop(1)
    message: >-
      Your time grows much faster than the turns of your loops, as when the pages seen are kept in a
      list. On a large site, whether a page is new must be answered at once.
    edit: |
      {start} => [start]
      seen.add => seen.append
hints:
  - If you knew all the pages of depth 2, how would you find those of depth 3?
  - >-
    The next depth is whatever this depth links to, less every page that has been found before.
    Finish one depth before you begin the next, and the first route to a page is a shortest one.
  - >-
    Keep a set of seen pages and a list for the current depth, both holding just the start. Add the
    list to the answer, then build the next from its unseen links, marking each page as you find
    it. Stop after depth k, or when a list is empty.
lesson:
  idea: >-
    Breadth-first search meets pages in order of depth, so it can work a whole level at a time:
    one list holds this depth while the next is built. The levels are the answer, no page needs a
    depth of its own, and the bound is only a count of levels. Depth-first search with a seen set
    fails here, because it may first reach a page the long way round.
  time: O(p + l), for the p pages and l links that the crawl meets. The rest are never touched.
  space: O(p), for the seen set and the answer.
  pitfalls:
    - Depths 0 to k make k + 1 levels.
    - Mark a page when it is found, not when it is visited, or two links will list it twice.
    - Mark the start too, since links may lead back to it.
    - The pages can run out before depth k, and the empty level is no part of the answer.
  interview: >-
    Depth is the shortest distance in an unweighted directed graph, so I search breadth-first, a
    level at a time. A seen set, updated as each page is found, deals with cycles and repeated
    links. I stop after level k or at an empty level, so the cost is linear in the part of the site
    that I reach. In a real crawler, the pages of one level could be fetched in parallel.
  follow_ups: [degrees-of-separation, chain-all-paths]
