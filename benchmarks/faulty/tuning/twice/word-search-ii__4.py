class Solution:
  def findWords(self, board, words):
    self.board = board
    self.answer = []
    root = {}
    for word in words:
      cur = root
      for letter in word:
        if letter not in cur:
          cur[letter] = {}
        cur = cur[letter]
      cur['end'] = word
    for row in range(len(board)):
      for col in range(len(board[0])):
        self.explore(row, col, root)
    return self.answer

  def explore(self, row, col, parent):
    letter = self.board[row][col]
    if letter not in parent:
      return
    cur = parent[letter]
    if 'end' in cur:
      self.answer.append(cur['end'])
      del cur['end']
    self.board[row][col] = '*'
    if row - 1 > 0:
      self.explore(row - 1, col, cur)
    if col - 1 > 0:
      self.explore(row, col - 1, cur)
    if row + 1 < len(self.board):
      self.explore(row + 1, col, cur)
    if col + 1 < len(self.board[0]):
      self.explore(row, col + 1, cur)
    self.board[row][col] = letter
    if len(cur) == 0:
      parent.pop(letter)
