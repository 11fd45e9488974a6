package io.github.hwatu.jackson;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

class Jackson2Test extends EitherJackson {
    Jackson2Test() {
        super(new Found(new ObjectMapper().findAndRegisterModules()));
    }

    private record Found(ObjectMapper mapper) implements Mapper {
        @Override
        public String write(Object value) throws IOException {
            return mapper.writeValueAsString(value);
        }

        @Override
        public String writePretty(Object value) throws IOException {
            return mapper.writerWithDefaultPrettyPrinter().writeValueAsString(value);
        }

        @Override
        public <T> T read(String json, Class<T> type) throws IOException {
            return mapper.readValue(json, type);
        }

        @Override
        public String treeAt(Object value, String pointer) {
            return mapper.valueToTree(value).at(pointer).toString();
        }

        @Override
        public <T> T throughATree(Object value, Class<T> type) throws IOException {
            return mapper.treeToValue(mapper.valueToTree(value), type);
        }

        @Override
        public <T> T convert(Object value, Class<T> type) {
            return mapper.convertValue(value, type);
        }
    }
}
