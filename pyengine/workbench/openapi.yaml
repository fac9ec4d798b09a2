openapi: 3.1.0
info:
  title: pyengine
  version: "1"
  description: >-
    What happens when a player leaves a multiplayer game of Magic. These routes are a promise: later versions may add
    keys, but take none away. The routes under /ui/ serve the workbench's own page, and are not part of it.
paths:
  /api/run:
    post:
      operationId: run
      summary: Play a scenario. The answer is the JSON of `pyengine run`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Question", unevaluatedProperties: false}
            example:
              scenario: &bribery
                players: [Alex, Bianca, Carlos]
                objects: {Serra Angel: {owner: Bianca, under: Alex}}
                events: [{leave: Alex}]
              edition: current
      responses:
        "200":
          description: The outcome, and each change on the way to it.
          content: {application/json: {schema: {$ref: "#/components/schemas/Result"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Failed"}
  /api/why:
    post:
      operationId: why
      summary: Why something ends as it does, or why not otherwise. The answer is the JSON of `pyengine why`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Question"
              required: [name]
              properties:
                name: {type: string, description: "An object, effect, trigger, player, question or key of the game."}
                instead: {type: [string, integer, boolean, "null"], description: The value that you expected.}
              unevaluatedProperties: false
            example: {scenario: *bribery, name: Serra Angel, instead: left_game}
      responses:
        "200":
          description: A tree of causes.
          content: {application/json: {schema: {$ref: "#/components/schemas/Explanation"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Failed"}
  /api/what-if:
    post:
      operationId: whatIf
      summary: What each player's leaving would do. The answer is the JSON of `pyengine what-if`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Question"
              properties:
                after:
                  type: [integer, "null"]
                  minimum: 0
                  description: How many events come first; by default, those before the first departure.
              unevaluatedProperties: false
            example: {scenario: *bribery, after: 0}
      responses:
        "200":
          description: A result for each player who is still in the game, with only the changes that their leaving brings.
          content:
            application/json:
              schema:
                type: object
                required: [title, edition, after, results]
                properties:
                  title: {type: string}
                  edition: {type: string}
                  after: {type: integer}
                  results:
                    type: array
                    items: {$ref: "#/components/schemas/Result", required: [player], properties: {player: {type: string}}}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Failed"}
components:
  responses:
    Refused:
      description: >-
        400 or 408 for a body that does not arrive as UTF-8, 403 for a foreign Host or Origin, 413 past the size limit,
        and 422 for any other bad input or past the time limit.
      content: {application/json: {schema: {$ref: "#/components/schemas/Faults"}}}
    Failed:
      description: 500 where the engine cannot vouch for an answer, and 503 where its worker died.
      content: {application/json: {schema: {$ref: "#/components/schemas/Faults"}}}
  schemas:
    Question:
      type: object
      required: [scenario]
      properties:
        scenario:
          type: [object, string]
          description: One scenario, as its keys or as the text of a file. `pyengine schema` prints the schema of the keys.
        edition:
          type: [string, "null"]
          description: The name of a bundled edition or house rule, or a date; never a path. It wins over the scenario's own.
        readings: {type: array, items: {type: string}, description: Passages to read the other way.}
        lang: {type: string, default: en, description: "The language of the sentences: en, es, fr or ja."}
    Value: {type: [string, integer, boolean]}
    Result:
      type: object
      required: [title, edition, outcome, gaps, readings, warnings, changes]
      properties:
        title: {type: string}
        edition: {type: string}
        outcome:
          type: object
          description: By table and then by name. A list holds the possibilities, where a player's choice decides.
          additionalProperties:
            type: object
            additionalProperties:
              anyOf: [{$ref: "#/components/schemas/Value"}, {type: array, items: {$ref: "#/components/schemas/Value"}}]
        gaps: {type: array, items: {type: string}, description: The clauses on which the edition is silent here.}
        readings: {type: array, items: {type: string}, description: The readings that the outcome rests on.}
        warnings: {type: array, items: {type: string}}
        unmodelled:
          type: array
          description: The abilities of real cards that were not played, or played in part.
          items:
            type: object
            required: [object, ability, matters]
            properties: {object: {type: string}, ability: {type: integer}, matters: {type: boolean}}
        changes: {type: array, items: {$ref: "#/components/schemas/Change"}}
    Change:
      type: object
      required: [event, subject, table, value, rule, provision, assumed, text, branch]
      properties:
        event: {type: integer, description: "Its event's place, from 1; 0 is before the first."}
        subject: {type: string}
        table: {type: string}
        value: {$ref: "#/components/schemas/Value"}
        rule: {type: [string, "null"], description: As the edition numbers it.}
        provision: {type: string}
        assumed: {type: boolean, description: "The edition is silent, and a later wording's answer stands in."}
        text: {type: string}
        branch:
          type: array
          description: The choices that lead to it.
          items:
            type: object
            properties: {choice: {type: string}, subject: {type: string}, option: {$ref: "#/components/schemas/Value"}}
    Explanation:
      type: object
      required: [title, edition, name, question, because]
      properties:
        title: {type: string}
        edition: {type: string}
        name: {type: string}
        question: {type: string}
        instead: {type: [string, "null"]}
        is_result: {type: [boolean, "null"], description: Whether `instead` is the result after all.}
        cautions: {type: array, items: {type: string}}
        because: {type: array, items: {$ref: "#/components/schemas/Reason"}}
    Reason:
      type: object
      required: [text, rule, because]
      properties:
        text: {type: string}
        rule: {type: [string, "null"]}
        event: {type: [integer, "null"]}
        because: {type: array, items: {$ref: "#/components/schemas/Reason"}}
    Faults:
      type: object
      required: [faults]
      properties:
        faults:
          type: array
          minItems: 1
          items:
            type: object
            required: [message, line, path]
            properties:
              message: {type: string}
              file: {type: [string, "null"]}
              line: {type: [integer, "null"], description: "In the request, or in the scenario if that came as text."}
              path: {type: array, items: {type: [string, integer]}, description: "The keys and places, from 0, that lead to the field."}
