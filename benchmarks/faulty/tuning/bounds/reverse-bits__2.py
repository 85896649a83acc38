def reverse_bits(n: int) -> int:
	res = 0
	pos = 32
	while n:
		res += (n & 1) << pos
		n >>= 1
		pos -= 1
	return res
