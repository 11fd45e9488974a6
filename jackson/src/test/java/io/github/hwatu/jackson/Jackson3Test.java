package io.github.hwatu.jackson;

import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;

class Jackson3Test extends EitherJackson {
    Jackson3Test() {
        super(new Found(JsonMapper.builder().findAndAddModules().build()));
    }

    private record Found(ObjectMapper mapper) implements Mapper {
        @Override
        public String write(Object value) {
            return mapper.writeValueAsString(value);
        }

        @Override
        public String writePretty(Object value) {
            return mapper.writerWithDefaultPrettyPrinter().writeValueAsString(value);
        }

        @Override
        public <T> T read(String json, Class<T> type) {
            return mapper.readValue(json, type);
        }

        @Override
        public String treeAt(Object value, String pointer) {
            return mapper.valueToTree(value).at(pointer).toString();
        }

        @Override
        public <T> T throughATree(Object value, Class<T> type) {
            return mapper.treeToValue(mapper.valueToTree(value), type);
        }

        @Override
        public <T> T convert(Object value, Class<T> type) {
            return mapper.convertValue(value, type);
        }
    }
}
