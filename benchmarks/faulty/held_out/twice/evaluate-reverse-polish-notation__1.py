class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        stack = []
        for tok in tokens:
            if tok == "+":
                stack.append(stack.pop() + stack.pop())
            elif tok == "*":
                stack.append(stack.pop() * stack.pop())
            elif tok == "-":
                a, b = stack.pop(), stack.pop()
                stack.append(a - b)
            elif tok == "/":
                a, b = stack.pop(), stack.pop()
                stack.append(int(a / b))
            else:
                stack.append(int(tok))
        return stack[0]
