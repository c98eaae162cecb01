package dev.squab.internal.format.bzip2;

import java.io.IOException;
import java.io.StreamCorruptedException;
import org.apache.hadoop.io.compress.bzip2.BZip2Constants;

/** Decodes one block at a time, from after its mark. */
final class BlockDecoder {
  /** So many symbols in a row share a code. */
  private static final int GROUP = 50;

  private static final int MOST_CODES = 6;

  private final BitReader in;
  private final int[] symbols = new int[GROUP];
  private final MoveToFront column = new MoveToFront();
  private final Unsorter unsorter = new Unsorter();

  BlockDecoder(BitReader in) {
    this.in = in;
  }

  /** The next block, valid until the one after it. */
  Block decode() throws IOException {
    int checksum = in.readInt(Integer.SIZE);
    boolean randomised = in.readFlag();
    int origin = in.readInt(24);
    readSymbols(readAlphabet() + 1);
    if (origin >= column.size()) {
      throw new StreamCorruptedException("a block starts past its end");
    }
    unsorter.unsort(column.bytes(), column.size(), origin);
    if (randomised) {
      derandomise(column.bytes(), column.size());
    }
    return new Block(column.bytes(), column.size(), checksum);
  }

  /** Reads which bytes occur, as maps of sixteen ranges of sixteen, and counts them. */
  private int readAlphabet() throws IOException {
    byte[] alphabet = new byte[256];
    int size = 0;
    int ranges = in.readInt(16);
    for (int value = 0; value < alphabet.length; value++) {
      if ((ranges & (0x8000 >>> (value / 16))) != 0 && in.readFlag()) {
        alphabet[size++] = (byte) value;
      }
    }
    column.reset(alphabet);
    return size;
  }

  private void readSymbols(int endOfBlock) throws IOException {
    HuffmanCode[] codes = new HuffmanCode[in.readInt(3)];
    if (codes.length < 2 || codes.length > MOST_CODES) {
      throw new StreamCorruptedException("a block has " + codes.length + " codes");
    }
    byte[] choices = readChoices(codes.length);
    for (int i = 0; i < codes.length; i++) {
      codes[i] = new HuffmanCode(in, endOfBlock + 1);
    }
    for (byte choice : choices) {
      HuffmanCode code = codes[choice];
      System.arraycopy(codes, 0, codes, 1, choice);
      codes[0] = code;
      int count = code.decode(in, endOfBlock, symbols);
      column.add(symbols, count);
      if (count < GROUP) {
        return;
      }
    }
    throw new StreamCorruptedException("a block has no end");
  }

  /** For each group, its code's place in a list with the latest first. */
  private byte[] readChoices(int codes) throws IOException {
    byte[] choices = new byte[in.readInt(15)];
    for (int group = 0; group < choices.length; group++) {
      while (in.readFlag()) {
        if (++choices[group] == codes) {
          throw new StreamCorruptedException("a group has no code");
        }
      }
    }
    return choices;
  }

  /** Hadoop's compressor still flips some bits of a block that is slow to sort. */
  private static void derandomise(byte[] block, int size) {
    int[] gaps = BZip2Constants.rNums;
    for (int i = 1, at = gaps[0] - 2; at < size; at += gaps[i++ % gaps.length]) {
      block[at] ^= 1;
    }
  }
}
