package serve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes TeaVM's runtime for Wasm fit the page's content security policy, under which no text can become code. Each call
 * of {@code new Function} gives way to a function in {@code fixed-functions.js}.
 */
public final class WasmRuntime {
    /** TeaVM's licence asks that a changed file says so. */
    private static final String NOTICE = """
            // TeaVM's runtime for WebAssembly (https://teavm.org), under the Apache License 2.0: see LICENSE-TeaVM.
            // Changed by hwatu-rules: what it compiled from text now comes from ../js/fixed-functions.js.
            """;

    /** A call is on one line, or else its closing bracket starts a line. */
    private static final Pattern CALL = Pattern.compile("new Function\\((\\R(?s:.*?)\\R +|.*?)\\)");

    private static final Pattern LINE_THAT_COMPILES = Pattern.compile(".*\\b(Function|eval)\\b.*");

    /** Each call is known by a phrase in it. The arguments of what replaces it are the runtime's own variables. */
    private static final Map<String, String> REPLACEMENTS = Map.of(
            "\"return \" + name", "getGlobal(name)",
            "name + \" = value;\"", "setGlobal(name)",
            "fn(${params.join", "defineFunction(vararg)",
            "[\"this\", ...params]", "defineMethod(vararg)",
            "constructor.call(this, marker, javaObject)", "renameConstructor(name)",
            ".bind(this, wrapCallFromJavaToJs)", "createFunction",
            "fn(${args})", "callFunction",
            "instance[method](${args})", "callMethod",
            "new constructor(${args})", "construct",
            "\"return [\" + args", "arrayOf");

    private WasmRuntime() {}

    /** Takes TeaVM's runtime, not minified, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[1]), withFixedFunctions(Files.readString(Path.of(arguments[0]))));
    }

    static String withFixedFunctions(String runtime) {
        String fixed = CALL.matcher(runtime).replaceAll(call -> Matcher.quoteReplacement(replacement(call.group())));
        Matcher left = LINE_THAT_COMPILES.matcher(fixed);
        if (left.find()) {
            throw unknown(left.group().strip());
        }
        return NOTICE + fixed;
    }

    private static String replacement(String call) {
        List<String> phrases =
                REPLACEMENTS.keySet().stream().filter(call::contains).toList();
        if (phrases.size() != 1) {
            throw unknown(call);
        }
        return "fixedFunctions." + REPLACEMENTS.get(phrases.get(0));
    }

    private static IllegalArgumentException unknown(String code) {
        return new IllegalArgumentException("TeaVM's runtime compiles text, which the page's policy forbids. Write a"
                + " function for this in fixed-functions.js, and name it in WasmRuntime: " + code);
    }
}
