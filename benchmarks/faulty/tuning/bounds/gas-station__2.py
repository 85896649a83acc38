def can_complete_circuit(gas, cost):
  # start just after the point where the balance is lowest
  balance = 0
  lowest = float('inf')
  where = 0
  for i, (g, c) in enumerate(zip(gas, cost)):
    balance += g - c
    if balance < lowest:
      lowest = balance
      where = i
  if balance <= 0:
    return -1
  return (where + 1) % len(gas)
