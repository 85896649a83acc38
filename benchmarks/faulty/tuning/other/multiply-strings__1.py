class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        if num1 == "0" or num2 == "0":
            return "0"
        cells = [0] * (len(num1) + len(num2))
        for i in range(len(num1) - 1, -1, -1):
            for j in range(len(num2) - 1, -1, -1):
                total = int(num1[i]) * int(num2[j]) + cells[i + j + 1]
                cells[i + j + 1] = total % 10
                cells[i + j] += total // 10
        return "".join(map(str, cells)).strip("0")
