"""Cooking assistant with a shopping list and connected appliances."""

from typing import Literal


def add_to_list(items: list[str]) -> str:
    """Add things to the shopping list."""
    return "Added to your list."


def remove_from_list(item: str) -> str:
    """Take something off the shopping list."""
    return "Removed from your list."


def read_list() -> str:
    """Read out the shopping list."""
    return "You have bread and apples on it."


def preheat_oven(degrees: int, mode: Literal["bake", "fan", "grill"] = "bake") -> str:
    """Heat the oven.

    Args:
        degrees: Target temperature in Celsius.
        mode: Heating mode.
    """
    return "The oven is heating."


def turn_off(appliance: Literal["oven", "hob", "dishwasher", "extractor"]) -> str:
    """Switch an appliance off."""
    return "It is off."


def start_dishwasher(program: Literal["normal", "eco", "quick", "intensive"] = "normal", delay_hours: int = 0) -> str:
    """Run the dishwasher."""
    return "The dishwasher is set."


def start_timer(minutes: float, label: str | None = None) -> str:
    """Start a kitchen timer."""
    return "The timer is running."


def find_recipe(dish: str, vegan: bool = False, max_minutes: int | None = None) -> str:
    """Search for a recipe.

    Args:
        dish: Dish or main ingredient.
        vegan: Only vegan recipes.
        max_minutes: Longest total cooking time.
    """
    return "I found a good one."


def find_substitute(ingredient: str) -> str:
    """Suggest a replacement for an ingredient."""
    return "I have a swap for that."
