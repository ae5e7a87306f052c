from playing import guess


def test_a_language_is_chosen_in_mid_game_and_outlasts_the_power_switch(device):
    guess(device, "1122")
    device.press("3 6")
    device.choose("Setup", "Language", "Français")
    assert "Traduit par IA" in device.screen
    device.press("menu 3 2 ok")
    assert "Gagné en 2!" in device.screen
    device.cycle()
    assert "Gagné en 2!" in device.screen
    device.choose("Réglages", "Langue", "English")
    device.press("menu")
    assert "Won in 2!" in device.screen
