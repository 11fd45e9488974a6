package mappers;

import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.function.Function;

/** Teaches Gson one of the library's values. */
final class HwatuAdapter<T> extends TypeAdapter<T> {
    private final Function<T, String> write;
    private final Function<String, T> read;

    HwatuAdapter(Function<T, String> write, Function<String, T> read) {
        this.write = write;
        this.read = read;
    }

    @Override
    public void write(JsonWriter out, T value) throws IOException {
        out.jsonValue(write.apply(value));
    }

    @Override
    public T read(JsonReader in) {
        return read.apply(JsonParser.parseReader(in).toString());
    }
}
