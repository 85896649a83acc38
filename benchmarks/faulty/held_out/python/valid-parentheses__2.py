def is_valid(s):
    st = []
    for c in s:
        if c == '(' or '[' or '{':
            st.append(c)
        elif st and st[-1] + c in ('()', '[]', '{}'):
            st.pop()
        else:
            return False
    return not st
