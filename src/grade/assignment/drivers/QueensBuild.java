import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.*;

/**
 * Compiles a student's Java with javac, whatever its file is called, and lists its classes.
 * Arguments: the source, the folder to work in, and the driver if there is one.
 */
public class QueensBuild {
    /** On the student's first line, so that no line moves. */
    static final String USUAL_IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
    static final List<String> classes = new ArrayList<>();

    public static void main(String[] arguments) throws Exception {
        Path source = Path.of(arguments[0]), work = Path.of(arguments[1]);
        Path output = Files.createDirectory(work.resolve("classes"));
        boolean hasDriver = arguments.length > 2;
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        List<JavaFileObject> sources = new ArrayList<>(List.of(students(source, hasDriver)));
        if (hasDriver) files.getJavaFileObjects(new File(arguments[2])).forEach(sources::add);
        String path = source.getParent() + File.pathSeparator + source.getParent().getParent();
        List<String> options =
            List.of("-d", output.toString(), "-sourcepath", path, "-proc:none", "-nowarn", "-Xmaxerrs", "3");
        if (!compiler.getTask(null, listing(files), null, options, null, sources).call()) System.exit(1);
        Files.write(work.resolve("classes/list"), classes);
        if (!hasDriver) Files.writeString(work.resolve("main-class"), mainClass(source, output));
    }

    static JavaFileObject students(Path source, boolean hasImports) throws IOException {
        String text = Files.readString(source);
        String withImports = text.replaceFirst("(?m)^\\s*package\\s+[\\w.]+\\s*;", "$0" + USUAL_IMPORTS);
        String code = !hasImports ? text : withImports.equals(text) ? USUAL_IMPORTS + text : withImports;
        return new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoringErrors) { return code; }
            @Override public boolean isNameCompatible(String name, Kind kind) { return !name.contains("-"); }
        };
    }

    static JavaFileManager listing(JavaFileManager files) {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) throws IOException {
                if (!name.startsWith("QueensDriver")) classes.add(name);
                return super.getJavaFileForOutput(location, name, kind, sibling);
            }

            @Override public boolean contains(Location location, FileObject file) { return true; }
        };
    }

    static String mainClass(Path source, Path output) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {output.toUri().toURL()}, null);
        for (String name : classes) {
            for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
                if (method.getName().equals("main")) return name;
            }
        }
        System.err.println(source + ":1: error: no class has a method main");
        System.exit(1);
        return null;
    }
}
