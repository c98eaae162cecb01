@outputSchema("word:chararray")
def shout(text):
    return text.upper()
