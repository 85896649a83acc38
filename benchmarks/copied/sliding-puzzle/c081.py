from collections import deque

def sliding_puzzle(board):
	tablero = "".join([str(n) for fila in board for n in fila])
	vecinos = [[1,3],[0,2,4],[1,5],[0,4],[1,3,5],[2,4]]
	cola = deque()
	cola.append((tablero, 0))
	visitados = []
	while len(cola) > 0:
		actual, pasos = cola.popleft()
		if actual == "123450":
			return pasos
		for i in range(6):
			if actual[i] == "0":
				for v in vecinos[i]:
					aux = list(actual)
					aux[i] = actual[v]
					aux[v] = actual[i]
					nuevo = "".join(aux)
					if nuevo not in visitados:
						visitados.append(nuevo)
						cola.append((nuevo, pasos+1))
	return -1
