@outputSchema("section:chararray")
def section(url):
    return url.split("/")[1]
