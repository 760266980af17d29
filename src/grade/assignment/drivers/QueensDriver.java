import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.*;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Calls a student's Java. calling/channel.rs has the protocol. */
public class QueensDriver {
    static final int DEEPEST = 3;
    static PrintStream channel;
    static List<String> classes;

    public static void main(String[] arguments) throws Exception {
        channel = new PrintStream(new FileOutputStream(arguments[0], true), true, "UTF-8");
        classes = Files.readAllLines(Path.of(System.getProperty("java.class.path"), "list"));
        PrintStream output = System.out;
        send("\"end\":\"returned\"");
        for (int index = 3; index < arguments.length; index++) {
            String[] call = arguments[index].split(":");
            output.print("\u001e\u001dcall\u001e");
            output.flush();
            try {
                answer(call[0], call[1], Integer.parseInt(call[2]));
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                sendFault(error.getCause());
            } catch (Throwable error) {
                sendFault(error);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    static void send(String fields) {
        System.out.flush();
        channel.println("{" + fields + "}");
    }

    static void sendFault(Throwable error) {
        String place = "";
        for (StackTraceElement frame : error.getStackTrace()) {
            if (place.isEmpty() && classes.contains(frame.getClassName())) {
                place = ",\"file\":" + plain(frame.getFileName(), 0) + ",\"line\":" + Math.max(frame.getLineNumber(), 1);
            }
        }
        send("\"end\":\"error\",\"message\":" + plain(error.toString(), 0) + place);
    }

    /** That of the class Solution, or else of any. */
    static Method find(String name) throws ClassNotFoundException {
        Method found = null;
        for (String owner : classes) {
            for (Method method : Class.forName(owner, false, QueensDriver.class.getClassLoader()).getDeclaredMethods()) {
                Class<?>[] takes = method.getParameterTypes();
                boolean fits = takes.length == 1 && List.of(int.class, long.class, Integer.class).contains(takes[0]);
                if (fits && method.getName().equals(name) && (found == null || owner.endsWith("Solution"))) found = method;
            }
        }
        return found;
    }

    static void answer(String name, String mode, int size) throws ReflectiveOperationException {
        Method method = find(name);
        if (method == null) {
            send("\"end\":\"undefined\",\"message\":" + plain(name + "(int)", 0));
            return;
        }
        Object solution = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            solution = constructor.newInstance();
        }
        method.setAccessible(true);
        Object result = method.invoke(solution, size);
        if (mode.equals("value")) {
            send("\"answer\":" + plain(result, DEEPEST));
        } else if (!mode.equals("printed")) {
            if (items(result) == null) {
                send("\"end\":\"no-sequence\",\"answer\":" + plain(result, DEEPEST));
                return;
            }
            for (Object board : items(result)) {
                send("\"answer\":" + plain(board, DEEPEST));
                if (mode.equals("first")) break;
            }
        }
        send("\"end\":\"returned\"");
    }

    static Iterable<?> items(Object value) {
        if (value instanceof Iterable) return (Iterable<?>) value;
        if (value == null || !value.getClass().isArray()) return null;
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(value); index++) items.add(Array.get(value, index));
        return items;
    }

    static String plain(Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long) {
            return String.valueOf(value);
        }
        if (value instanceof CharSequence || value instanceof Character) {
            StringBuilder text = new StringBuilder("\"");
            for (char letter : value.toString().toCharArray()) {
                boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
                text.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
            }
            return text.append('"').toString();
        }
        if (items(value) == null || depth == 0) return "{\"other\":" + plain(value.toString(), 0) + "}";
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (Object item : items(value)) list.add(plain(item, depth - 1));
        return list.toString();
    }
}
