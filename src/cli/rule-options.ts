import { type Command, Option } from "commander";
import { MOVES } from "../jobs/routes/gait.js";
import { choice, gather, numberFrom } from "./options.js";

const MAP_RULES = "Map rules:";

/** `isHidden` is for a command that knows them only to say why it cannot honour them. */
export function addRuleOptions(command: Command, isHidden = false): Command {
  const many = (flags: string, description: string): Option =>
    new Option(flags, `${description}; may repeat`).argParser(gather);
  const options = [
    many("--cost <look=price>", 'the price of entering cells of a colour or value, or "value" for the number in each'),
    new Option("--arrows", "a cell that holds an arrow can be left only that way"),
    many("--portal <look>", "from a cell of this look one may step to any other"),
    many("--door <door=key>", "cells of one look are shut until one of the other is entered"),
    many("--ice <look>", "whoever steps onto it slides on"),
    many("--floor <sheet>", "the next floor up, of a maze on several sheets"),
    many("--stairs <look>", "joins the same address on the next floor"),
    new Option("--diagonal", "also move corner to corner, at a cost of √2"),
    new Option("--diagonal-cost <length>", "its length, in place of √2").argParser(
      numberFrom("--diagonal-cost", 0.001, 1000, "any"),
    ),
    new Option("--cut-corners", "the two cells beside a diagonal need not be open"),
    choice("--moves <kind>", "knight: a chess knight's jumps, over walls", MOVES),
  ];
  for (const option of options) command.addOption(option.helpGroup(MAP_RULES).hideHelp(isHidden));
  return command;
}
