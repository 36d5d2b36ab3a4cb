package judge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A compiled class, whose constant pool and field flags can be read and changed. Its code is never
 * touched. The format is in chapter 4 of the Java Virtual Machine Specification.
 */
final class ClassFile {
  private static final int TEXT = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  /** For each tag, how many 2-byte words follow it. A method handle has one more byte. */
  private static final int[] WORDS =
      {0, 0, 0, 2, 2, 4, 4, 1, 1, 2, 2, 2, 2, 0, 0, 1, 1, 2, 2, 1, 1};
  private static final int METHOD_HANDLE = 15;
  private static final int ENUM_FLAG = 0x4000;
  private static final String INITIALIZER = "<clinit>";

  private static final class Constant {
    int tag;
    int handleKind;
    String text;
    int[] words;

    boolean isMember() {
      return tag >= FIELD && tag <= INTERFACE_METHOD;
    }
  }

  private final long magicAndVersion;
  /** Null at index 0, and after each long and double. */
  private final List<Constant> pool = new ArrayList<>();
  private final byte[] afterPool;

  ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    magicAndVersion = in.readLong();
    pool.add(null);
    for (int count = in.readUnsignedShort(); pool.size() < count; ) {
      Constant constant = new Constant();
      constant.tag = in.readUnsignedByte();
      if (constant.tag == TEXT) constant.text = in.readUTF();
      if (constant.tag == METHOD_HANDLE) constant.handleKind = in.readUnsignedByte();
      constant.words = new int[WORDS[constant.tag]];
      for (int i = 0; i < constant.words.length; i++) constant.words[i] = in.readUnsignedShort();
      pool.add(constant);
      if (constant.tag == LONG || constant.tag == DOUBLE) pool.add(null);
    }
    afterPool = in.readAllBytes();
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(magicAndVersion);
    out.writeShort(pool.size());
    for (Constant constant : pool) {
      if (constant == null) continue;
      out.writeByte(constant.tag);
      if (constant.tag == TEXT) out.writeUTF(constant.text);
      if (constant.tag == METHOD_HANDLE) out.writeByte(constant.handleKind);
      for (int word : constant.words) out.writeShort(word);
    }
    out.write(afterPool);
    return bytes.toByteArray();
  }

  /** The fields and methods that the class uses, as in java/lang/System.exit. */
  Set<String> usedMembers() {
    Set<String> members = new HashSet<>();
    for (Constant constant : pool) {
      if (constant != null && constant.isMember()) members.add(nameOfMember(constant));
    }
    return members;
  }

  /** Makes the class use the member of the same name and type in another class. */
  void redirectMember(String member, String owner) {
    for (Constant constant : new ArrayList<>(pool)) {
      if (constant == null || !constant.isMember() || !nameOfMember(constant).equals(member)) {
        continue;
      }
      constant.words[0] = add(CLASS, null, add(TEXT, owner));
    }
  }

  /** Makes the class use one class wherever it used another. */
  void replaceClass(String old, String replacement) {
    for (Constant constant : pool) {
      if (constant == null || constant.tag != TEXT) continue;
      constant.text = constant.text.equals(old)
          ? replacement
          : constant.text.replace("L" + old + ";", "L" + replacement + ";");
    }
  }

  boolean hasInitializer() {
    return findText(INITIALIZER) != null;
  }

  /**
   * Turns the static initialiser into an ordinary method, which can be called again. False if
   * there is none, or if the fields that it sets have to stay final.
   */
  boolean renameInitializer(String name) {
    ByteBuffer body = ByteBuffer.wrap(afterPool);
    if (!hasInitializer() || (body.getChar() & (Modifier.INTERFACE | ENUM_FLAG)) != 0) return false;
    findText(INITIALIZER).text = name;
    skip(body, 2 * Character.BYTES); // The class and its superclass.
    skip(body, body.getChar() * Character.BYTES); // Its interfaces.
    for (int fields = body.getChar(); fields > 0; fields--) {
      int flagsAt = body.position();
      int flags = body.getChar();
      skip(body, 2 * Character.BYTES); // The field's name and type.
      boolean isConstant = false;
      for (int attributes = body.getChar(); attributes > 0; attributes--) {
        isConstant |= pool.get(body.getChar()).text.equals("ConstantValue");
        skip(body, body.getInt());
      }
      if (Modifier.isStatic(flags) && !isConstant) {
        body.putChar(flagsAt, (char) (flags & ~Modifier.FINAL));
      }
    }
    return true;
  }

  private String nameOfMember(Constant member) {
    return nameIn(member.words[0]) + "." + nameIn(member.words[1]);
  }

  /** The name in a constant that is a class, or a name and a type. */
  private String nameIn(int index) {
    return pool.get(pool.get(index).words[0]).text;
  }

  private Constant findText(String text) {
    for (Constant constant : pool) {
      if (constant != null && text.equals(constant.text)) return constant;
    }
    return null;
  }

  private int add(int tag, String text, int... words) {
    Constant constant = new Constant();
    constant.tag = tag;
    constant.text = text;
    constant.words = words;
    pool.add(constant);
    return pool.size() - 1;
  }

  private static void skip(ByteBuffer buffer, int bytes) {
    buffer.position(buffer.position() + bytes);
  }
}
