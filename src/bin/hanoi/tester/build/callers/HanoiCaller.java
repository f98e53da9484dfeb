// Inherits the methods of the file's class, and makes the call. The argument is the size.
class HanoiCaller extends {class} {
    interface HanoiStatement { void run() throws Throwable; }
    interface HanoiExpression { Object get() throws Throwable; }

    public static void main(String[] arguments) {
        try {
            new HanoiCaller().hanoiCall(Integer.parseInt(arguments[0]));
        } catch (Throwable error) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
            System.exit(1);
        }
    }

    void hanoiCall(int hanoi_disks) throws Throwable {
        hanoiKeep(() -> {call});
    }

    static void hanoiKeep(HanoiStatement call) throws Throwable {
        call.run();
    }

    static void hanoiKeep(HanoiExpression call) throws Throwable {
        Object result = call.get();
        java.util.List<String> lines = new java.util.ArrayList<>();
        for (Object item : hanoiItems(result)) {
            java.util.List<String> values = new java.util.ArrayList<>();
            for (Object value : hanoiItems(item)) values.add(String.valueOf(value));
            lines.add(String.join(values.size() == 2 ? " -> " : ", ", values));
        }
        java.nio.file.Files.write(java.nio.file.Paths.get("returned.txt"), lines);
    }

    static Iterable<?> hanoiItems(Object value) {
        if (value instanceof Iterable) return (Iterable<?>) value;
        if (value == null || !value.getClass().isArray()) return java.util.Collections.singleton(value);
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) {
            items.add(java.lang.reflect.Array.get(value, at));
        }
        return items;
    }
}
