package judge;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/**
 * Reaches descriptors by number, for which Java has no public way. It needs java.io to be opened
 * to this code, and opens no file for writing, which the sandbox may refuse.
 */
final class Descriptors {
  private static final int CLOSED = -1;
  private static final Field NUMBER;
  private static final Method ATTACH;

  static {
    try {
      NUMBER = FileDescriptor.class.getDeclaredField("fd");
      ATTACH = FileDescriptor.class.getDeclaredMethod("attach", Closeable.class);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
    NUMBER.setAccessible(true);
    ATTACH.setAccessible(true);
  }

  private Descriptors() {}

  /** Only the kernel checks the mode, so the result can write if the descriptor can. */
  static RandomAccessFile file(int number) throws IOException {
    RandomAccessFile file = new RandomAccessFile("/dev/null", "r");
    setNumber(file.getFD(), number);
    return file;
  }

  /** Once closed, the result refuses all use, but the descriptor stays open in the process. */
  static FileDescriptor borrow(int number) throws ReflectiveOperationException {
    FileDescriptor borrowed = new FileDescriptor();
    setNumber(borrowed, number);
    // Java closes all that is attached to a descriptor before the descriptor itself.
    ATTACH.invoke(borrowed, new Closeable() {
      @Override
      public void close() {
        setNumber(borrowed, CLOSED);
      }
    });
    return borrowed;
  }

  static byte[] readAll(RandomAccessFile file) throws IOException {
    byte[] bytes = new byte[Math.toIntExact(file.length())];
    if (bytes.length > 0) {
      file.seek(0);
      file.readFully(bytes);
    }
    return bytes;
  }

  private static void setNumber(FileDescriptor descriptor, int number) {
    try {
      NUMBER.setInt(descriptor, number);
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }
}
