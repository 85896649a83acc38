def multiply(num1, num2):
	a = [ord(c) - ord('0') for c in num1[::-1]]
	b = [ord(c) - ord('0') for c in num2[::-1]]
	acc = [0] * (len(a) + len(b))
	for i, x in enumerate(a):
		for j, y in enumerate(b):
			acc[i + j] += x * y
	for k in range(len(acc) - 1):
		acc[k + 1] += acc[k] // 10
		acc[k] %= 10
	while len(acc) > 0 and acc[-1] == 0:
		acc.pop()
	return ''.join(str(d) for d in reversed(acc))
