"""Cards that flip by themselves: the deal, the score, and the link that carries a run. Internal."""
