format: 1
id: lru-cache
title: LRU Cache
statement: |
  Write a cache with room for `capacity` keys. `put` stores a key's value, and `get` returns it, or
  -1 for a key that is not there. Both count as a use of a key that is then in the cache. When a new
  key finds no room, the key whose last use is the oldest leaves.
signature:
  class: LRUCache
  parameters:
    - {name: capacity, type: int, constraints: {min: 1, max: 20000}}
  methods:
    - name: get
      returns: int
      parameters: [{name: key, type: int, constraints: {min: 0, max: 100000}}]
    - name: put
      returns: None
      parameters:
        - {name: key, type: int, constraints: {min: 0, max: 100000}}
        - {name: value, type: int, constraints: {min: 0, max: 1000}}
  calls: {min_length: 1, max_length: 50000}
examples:
  - args: {capacity: 2, calls: [[put, 5, 50], [put, 6, 60], [get, 5], [put, 7, 70], [get, 6]]}
    expected: [null, null, 50, null, -1]
mistakes:
  - id: reading-is-no-use
    message: A key that was just read leaves the cache too soon. `get` counts as a use.
    edit: |
      - self.values.move_to_end(key)
      - return
      + return
  - id: replacing-is-no-use
    message: A key whose value was just replaced leaves the cache too soon.
    edit: |
      - self.values.move_to_end(key)
      - if
      + if
  - id: drops-the-newest
    message: When there is no room, the newest key leaves, and not the oldest.
    edit: last=False => last=True
