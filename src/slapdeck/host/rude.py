"""Runs of consonants that a class would snigger at, or be hurt by."""

import re

_ENGLISH = """
    FK FCK FQ FCN FGT FGS FGG MF SHT BS BTCH BCH CNT KNT DCK DKS DKH CCK CKS CMM CMS PRK PRCK PNS
    PRN PRV PHK PHCK TWT TTS BTT BMS NDS NTZ DZN WNK WHR HRN HKR SX SCK SPRM SMN JZ JRK VGN VJJ VGG
    CRP FRT TRD DMN DMB MRN SHG SPZ SPST PMP BNR THT GSM STD VD BDSM XXX PP WC DRGS THC MDM CRCK MTH
"""
_CHAT = "WTF WTH STF GTF FFS JFC NSFW BJ HJ DTF FWB KMS KMN CBT CP SMD BBC BBW"
_HATE = "KK NG NZ NSD SS HH KZ HTR WP JWS KNK CHNK GKS SPC SPK WTB PKS HMS QR RPS RPN RCST TRR BMB"
_SPANISH = "PT HDP MRD JDR CBRN PNDJ PNCH VRG MRC MRK CRJ CJN CTM CSM NMM ZRR PJR CGR CGD"
_FRENCH = "FDP NTM TG PD PQ NQ NKT CNRD BZR ZZ ZB TBRN TMR CHTT FTR DTC VTF"
_GERMAN = "FTZ HRS HSN SCH WX WKS PMM MPS TTN NTT HDF VPS"
_RUNS = f"{_ENGLISH} {_CHAT} {_HATE} {_SPANISH} {_FRENCH} {_GERMAN}".split()
# A letter may be drawn out, as in SHHT.
_RUDE = re.compile("|".join("+".join(run) for run in _RUNS))


def is_rude(letters: str) -> bool:
    """A V between two letters reads as a U, and so could spell nearly anything."""
    return "V" in letters[1:-1] or _RUDE.search(letters) is not None
