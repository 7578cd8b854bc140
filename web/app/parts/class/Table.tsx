// A row for each student, to sort, to filter and to open.

import { useLayoutEffect, useRef } from "preact/hooks";

import { Choice, Field, Said, Scroller, TextInput } from "../../components/controls.tsx";
import { words } from "../../store/store.ts";
import type { Class, Column } from "../../views.ts";
import { FILTERS, type Line, opened, view } from "./view.ts";

function sortBy(by: Column) {
  const { order } = view.peek();
  view.value = { ...view.peek(), order: { by, isDown: order?.by === by && !order.isDown } };
}

export function Table({ columns, lines }: { columns: Class["columns"]; lines: Line[] }) {
  const [say, { filter, sought, order }, last] = [words.value, view.value, useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => last.current?.focus(), []);
  const open = (key: string) => (opened.value = { key, among: lines.map(({ mark }) => mark.key), isOpen: true });
  return (
    <>
      <div class="row">
        <Field label={say.show}>
          <Choice
            id="filter"
            options={(Object.keys(FILTERS) as (typeof filter)[]).map((name) => [name, say[`show_${name}`]])}
            value={filter}
            onChoose={(chosen) => (view.value = { ...view.peek(), filter: chosen as typeof filter })}
          />
        </Field>
        <TextInput
          id="sought"
          label={say.findStudent}
          value={sought}
          onText={(text) => (view.value = { ...view.peek(), sought: text })}
        />
      </div>
      <Scroller label={say.marks}>
        <table>
          <thead>
            <tr>
              {columns.map(([column, title]) => (
                <th
                  scope="col"
                  aria-sort={order?.by === column ? (order.isDown ? "descending" : "ascending") : undefined}
                >
                  <button type="button" onClick={() => sortBy(column)}>
                    {title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ mark: { key }, row, cells: [name, ...cells] }) => (
              <tr key={key} class={key === opened.value?.key ? "lit" : undefined}>
                <th scope="row">
                  <button ref={key === opened.value?.key ? last : undefined} type="button" onClick={() => open(key)}>
                    <bdi>{name}</bdi>
                  </button>
                </th>
                {cells.map((cell, index) => {
                  const [column] = columns[index + 1];
                  return (
                    <td data-column={column} data-tone={column === "result" ? row.standing : undefined}>
                      <Said text={cell} />
                      {column === "comment" && row.nextStep && <strong> {row.nextStep}</strong>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        {!lines.length && <p class="faint">{say.noneShown}</p>}
      </Scroller>
    </>
  );
}
