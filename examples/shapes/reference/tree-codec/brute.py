import pickle


class Codec:
    def serialize(self, root):
        return pickle.dumps(root).hex()

    def deserialize(self, text):
        return pickle.loads(bytes.fromhex(text))
