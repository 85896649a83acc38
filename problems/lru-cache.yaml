format: 1
id: lru-cache
number: 146
title: LRU Cache
difficulty: medium
topics: [linked list, hash table, design]
statement: |
  Write a class `LRUCache` that stores values under keys, with room for `capacity` keys. It starts
  empty.

  - `get(key)` returns the value under `key`, or -1 if that key is not stored.
  - `put(key, value)` stores `value` under `key`, in place of any value that was there.

  A key is *used* whenever it is put, and whenever `get` finds it. If a new key finds the cache
  full, the key that has gone unused for longest is dropped to make room.

  Aim for constant time, on average, in both calls.
signature:
  class: LRUCache
  parameters:
    - {name: capacity, type: int, constraints: {min: 1, max: 3000}}
  methods:
    - name: get
      returns: int
      parameters: [{name: key, type: int, constraints: {min: 0, max: 10000}}]
    - name: put
      returns: None
      parameters:
        - {name: key, type: int, constraints: {min: 0, max: 10000}}
        - {name: value, type: int, constraints: {min: 0, max: 100000}}
  calls: {min_length: 1, max_length: 200000}
prepare: shorten
limits: {cpu_seconds: 1.5}
examples:
  - args:
      capacity: 2
      calls: [[put, 7, 70], [put, 4, 40], [get, 7], [put, 9, 90], [get, 4], [get, 7]]
    expected: [null, null, 70, null, -1, 70]
    note: Reading 7 leaves 4 as the key unused for longest, so 9 takes its place.
  - args:
      capacity: 2
      calls: [[put, 3, 8], [put, 5, 6], [put, 3, 0], [put, 1, 2], [get, 5], [get, 3]]
    expected: [null, null, null, null, -1, 0]
    note: Replacing a value needs no more room, and counts as a use.
derive: true
groups:
  - {name: large, generator: full_cache}
  - {name: crowded, weight: 1, generator: few_keys, sweep: {always: 100}}
growth: {generator: reads_a_full_cache, unit: keys, smallest: 64, largest: 2048}
mistakes:
  - id: reading-is-no-use
    message: A key that was just read is dropped too soon. A `get` that finds it counts as a use.
    base: accepted/ordered_dict.py
    edit: |
      - self.values.move_to_end(key)
      - return
      + return
  - id: replacing-is-no-use
    message: A key whose value was just replaced is dropped too soon. Every `put` counts as a use.
    base: accepted/ordered_dict.py
    edit: |
      - self.values.move_to_end(key)
      - if
      + if
    variants:
      - base: accepted/ordered_dict.py
        edit: |
          - self.values[key] = value
          + if self.values.get(key) == value:
          +     return
          + self.values[key] = value
  - id: makes-room-needlessly
    message: You drop a key when a full cache only replaces a value, which needs no room.
    base: accepted/plain_dict.py
    edit: |
      - if key in self.values:
      -     del self.values[key]
      - elif len(self.values) == self.capacity:
      -     del self.values[next(iter(self.values))]
      + if len(self.values) == self.capacity:
      +     del self.values[next(iter(self.values))]
      + self.values.pop(key, None)
  - id: off-by-one
    message: Your cache holds one key more or fewer than `capacity`.
    edit: "> self.capacity => >= self.capacity"
    variants:
      - edit: "> self.capacity => > self.capacity + 1"
  - id: takes-zero-for-missing
    message: "`get` does not find a key whose value is 0."
    base: accepted/ordered_dict.py
    edit: key not in self.values => not self.values.get(key)
  - id: scans-the-cache
    message: Each call takes longer in a larger cache, as when you search a list for the key.
    verdicts: [time_limit]
    base: brute.py
    sign: growth(2)
equivalent_mutants:
  - reason: The key and the value of the end marker are never read.
    mutants:
      - self.end = Entry(1, 0)
      - self.end = Entry(-1, 0)
      - self.end = Entry(0, 1)
      - self.end = Entry(0, -1)
hints:
  - A dictionary finds a key at once. What else must you know when the cache is full?
  - >-
    Keep the keys in order of use. Which structure lets you take an item out of its middle in
    constant time, if you already hold the item?
  - >-
    Map each key to a node of a doubly linked list. On each use, unlink the node and link it in at
    the newest end. When there are too many, drop the oldest node from both structures.
lesson:
  idea: >-
    Two structures cover each other's weakness. The dictionary finds an entry but cannot reorder it
    cheaply, and the doubly linked list reorders an entry but cannot find it. `OrderedDict` is this
    same pair. The tests cannot tell constant time from logarithmic.
  time: O(1) for each call, on average.
  space: O(capacity).
  pitfalls:
    - Both reading a key and replacing its value make it the newest.
    - Each node must hold its key, so that the oldest can be dropped from the dictionary too.
    - A stored value may be 0, so test for the key and not for a true value.
    - "`remove` on a list or a deque is a scan. So is `min` over the times of last use."
    - "`list(d)[0]` copies every key to find the oldest, though it may be quick enough to pass here."
  interview: >-
    I need look-up by key and an order of use, both in constant time. So I keep a hash map from key
    to node, and the nodes in a doubly linked list. Every use moves a node to the newest end, and
    eviction takes from the oldest. A marker node at the ends spares me the empty cases.
  follow_ups: [design-twitter, time-based-key-value-store]
