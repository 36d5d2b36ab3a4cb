package judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;

/** Gives each run of a whole program new streams on descriptors 0, 1 and 2. */
public final class StandardStreams {
  /** The buffer of the real System.out. An exit does not flush it. */
  private static final int PRINT_BUFFER_BYTES = 128;

  // The program uses these in place of the fields of FileDescriptor.
  public static FileDescriptor in;
  public static FileDescriptor out;
  public static FileDescriptor err;

  private final RandomAccessFile input = Descriptors.file(0);
  private final RandomAccessFile output = Descriptors.file(1);
  private final RandomAccessFile errors = Descriptors.file(2);

  StandardStreams() throws IOException {}

  static void redirect(ClassFile file) {
    for (String name : new String[] {"in", "out", "err"}) {
      file.redirectMember("java/io/FileDescriptor." + name, "judge/StandardStreams");
    }
  }

  void open(byte[] text) throws IOException, ReflectiveOperationException {
    input.seek(0);
    input.write(text);
    cutAndRewind(input, text.length);
    cutAndRewind(output, 0);
    cutAndRewind(errors, 0);
    in = Descriptors.borrow(0);
    out = Descriptors.borrow(1);
    err = Descriptors.borrow(2);
    System.setIn(new BufferedInputStream(new FileInputStream(in)));
    System.setOut(printStream(out));
    System.setErr(printStream(err));
  }

  void writePrints(WireWriter answer) throws IOException {
    answer.bytes(Descriptors.readAll(output));
    answer.bytes(Descriptors.readAll(errors));
  }

  private static void cutAndRewind(RandomAccessFile file, long length) throws IOException {
    if (file.length() != length) file.setLength(length);
    file.seek(0);
  }

  private static PrintStream printStream(FileDescriptor descriptor) {
    FileOutputStream file = new FileOutputStream(descriptor);
    return new PrintStream(new BufferedOutputStream(file, PRINT_BUFFER_BYTES), true);
  }
}
