package cards;

import io.github.hwatu.card.CardSet;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;

/** Jackson 3 finds the module on the module path, where the other Jackson is missing. */
public final class Cards {
    private Cards() {}

    public static void main(String[] args) {
        ObjectMapper mapper = JsonMapper.builder().findAndAddModules().build();
        String json = mapper.writeValueAsString(mapper.readValue("[\"3G\", \"1G\"]", CardSet.class));
        System.out.println(ObjectMapper.class.getModule() + " wrote " + json);
    }
}
