format: 1
id: time-based-key-value-store
number: 981
title: Time Based Key-Value Store
difficulty: medium
topics: [binary search, hash table, design]
statement: |
  Write a store that remembers the history of each key. It starts empty.

  - `set(key, value, timestamp)` records that `key` has `value` from that time on.
  - `get(key, timestamp)` returns the value that `key` had at that time. Of the calls to `set` for
    this key so far, take the latest whose time is at most `timestamp`. If there is none, return `""`.

  Each `set` has a later time than every `set` before it. A `get` may ask about any time.
signature:
  class: TimeMap
  methods:
    - name: set
      returns: None
      parameters:
        - name: key
          type: str
          constraints: &word
            {min_length: 1, max_length: 100, alphabet: abcdefghijklmnopqrstuvwxyz0123456789}
        - {name: value, type: str, constraints: *word}
        - {name: timestamp, type: int, constraints: {min: 1, max: 10000000}}
    - name: get
      returns: str
      parameters:
        - {name: key, type: str, constraints: *word}
        - {name: timestamp, type: int, constraints: {min: 1, max: 10000000}}
  calls: {min_length: 1, max_length: 200000}
rules:
  times_rise: The timestamps of the calls to `set` rise strictly.
limits: {cpu_seconds: 4}
examples:
  - args:
      calls: [[set, sky, grey, 3], [set, sky, blue, 8], [get, sky, 7], [get, sky, 8], [get, sky, 2]]
    expected: [null, null, grey, blue, ""]
    note: At time 2, the key had no value yet.
  - args: {calls: [[set, door, open, 5], [get, gate, 6], [get, door, 90]]}
    expected: [null, "", open]
# Drawn calls seldom read a key that has a history, so the generators write them all.
derive: false
groups:
  - name: edges
    weight: 1
    cases: [{name: nothing was set, args: {calls: [[get, a, 1]]}}]
    generator: extremes
  - {name: sweep, weight: 1, generator: short_histories, sweep: {always: 200}}
  - {name: large, weight: 1, generator: long_histories}
growth: {generator: one_key, unit: calls, smallest: 128, largest: 16384}
mistakes:
  - id: off-by-one
    message: You miss a value that was set at exactly the time that is asked for.
    edit: = bisect_right( => = bisect_left(
  - id: wraps-round-to-the-newest
    message: For a time before a key's first value, you return its newest value instead of "".
    edit: if known else => if history else
  - id: keeps-only-the-newest
    message: You lose a key's older values, but `get` may ask about an earlier time.
    edit: self.histories[key].append((timestamp, value)) => self.histories[key] = [(timestamp, value)]
  - id: scans-the-history
    message: A `get` takes longer as the history grows, as when you look through all of it.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
hints:
  - If you append each `set` to a list for its key, what order is that list in?
  - The list is sorted by time at no cost, so `get` need not look at every entry.
  - >-
    Keep a dictionary from each key to its list of times and values. In `get`, use binary search to
    count the entries that are no later than the time asked for, and take the last of them.
lesson:
  idea: >-
    Times only rise, so appending keeps each key's history sorted. A `get` wants the last entry at or
    before a time, which is the one just before where `bisect_right` would put that time.
  time: O(1) for `set`, and O(log n) for `get` on a key with n values.
  space: O(n), for n calls to `set`.
  pitfalls:
    - An entry at exactly the time asked for counts.
    - If no entry is early enough, position -1 silently gives the newest one.
    - Stepping back one unit of time after another can take millions of steps for one `get`.
    - Copying, slicing or sorting the history in `get` undoes the gain of the search.
  interview: >-
    I map each key to a list of timestamps and values. Timestamps arrive in order, so set is an
    append and the list stays sorted. Get is a binary search for the last timestamp not above the
    query. If writes could arrive out of order, I would use a balanced tree for each key.
  follow_ups: [lru-cache, design-twitter]
