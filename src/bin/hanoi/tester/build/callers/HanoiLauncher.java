package hanoi_launcher;

import java.lang.reflect.*;
import java.nio.file.*;

// Starts the class that a file names. On Windows, the command line of java cannot carry every name.
class HanoiLauncher {
    public static void main(String[] arguments) throws Throwable {
        Class<?> program = Class.forName(Files.readAllLines(Paths.get("main-class.txt")).get(0));
        Method main = mainOf(program);
        main.setAccessible(true);
        try {
            Object object = Modifier.isStatic(main.getModifiers()) ? null : objectOf(program);
            main.invoke(object, main.getParameterCount() == 0 ? null : new Object[] {arguments});
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    // From Java 25 on, main need not be static or have a parameter.
    static Method mainOf(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException error) {
            return program.getDeclaredMethod("main");
        }
    }

    static Object objectOf(Class<?> program) throws ReflectiveOperationException {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
