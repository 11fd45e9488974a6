package io.github.hwatu.cli.support;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.text.Columns;
import io.github.hwatu.text.Wording;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Where a command reads and writes. */
public final class Terminal {
    static final int WIDTH = 80;
    public static final String STANDARD_INPUT = "-";

    private final InputStream in;

    /** The encoding of what a person types. */
    private final Charset typed;

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean colour;
    private final boolean korean;

    public Terminal(InputStream in, Charset typed, PrintWriter out, PrintWriter err, boolean colour, boolean korean) {
        this.in = in;
        this.typed = typed;
        this.out = out;
        this.err = err;
        this.colour = colour;
        this.korean = korean;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    public BufferedReader keyboard() {
        return new BufferedReader(new InputStreamReader(in, typed));
    }

    public Terminal speaking(boolean inKorean) {
        return new Terminal(in, typed, out, err, colour, inKorean);
    }

    public String say(String inKorean, String inEnglish) {
        return korean ? inKorean : inEnglish;
    }

    public String points(long points) {
        return points + say("점", points == 1 ? " point" : " points");
    }

    public Wording wording() {
        return korean ? Wording.korean() : Wording.english();
    }

    /** Prints a line. It ends with LF on every system, as the library's own text does. */
    public void line(String text) {
        out.print(text + "\n");
    }

    /** Prints a sentence, broken between words to fit the width. */
    public void sentence(String indent, String text) {
        fill(indent, indent + "  ", Arrays.asList(text.split(" ", -1)), " ");
    }

    /** Prints items with a gap between them, on as many lines as they need. */
    public void fill(String head, String indent, List<String> items, String gap) {
        StringBuilder text = new StringBuilder(head);
        boolean empty = true;
        for (String item : items) {
            if (!empty && width(text + gap + item) > WIDTH) {
                line(text.toString());
                text = new StringBuilder(indent);
                empty = true;
            }
            text.append(empty ? "" : gap).append(item);
            empty = false;
        }
        line(text.toString().replaceAll(" +$", ""));
    }

    /** The text in bold yellow, where there is colour. */
    public String highlight(String text) {
        return colour ? "\u001b[1;33m" + text + "\u001b[0m" : text;
    }

    public static String pad(String text, int columns) {
        return text + String.join("", Collections.nCopies(Math.max(0, columns - width(text)), " "));
    }

    private static int width(String text) {
        return Columns.width(text.replaceAll("\u001b\\[[0-9;]*m", ""));
    }

    public interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    /** Reads a file, or standard input. A failure does not name the file yet. */
    public <T> T read(String file, Reading<T> reading) {
        try (InputStream stream = file.equals(STANDARD_INPUT) ? in : Platform.open(file)) {
            return reading.from(stream);
        } catch (HwatuException refusal) {
            throw CommandException.of(refusal);
        } catch (IOException failure) {
            throw CommandException.of(failure);
        }
    }

    /** As {@link #read}, with the file's name before any failure. */
    public <T> T readNamed(String file, Reading<T> reading) {
        try {
            return read(file, reading);
        } catch (CommandException failure) {
            throw failure.in(file);
        }
    }

    public static String nameOf(String file, boolean inKorean) {
        if (!file.equals(STANDARD_INPUT)) {
            return file;
        }
        return inKorean ? "(표준 입력)" : "(standard input)";
    }
}
